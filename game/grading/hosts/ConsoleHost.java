package grader;

import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.util.concurrent.*;

/**
 * Runs a student's console game: java grader.ConsoleHost CLASSES_FOLDER MAIN_CLASS
 *
 * <p>It obeys `start` and `type TEXT` as console_host.py does, and cannot take a move back. Each
 * game gets its classes afresh, which is far quicker than starting Java again.
 */
public class ConsoleHost {
    private static final PrintStream SCREEN = System.out;

    public static void main(String[] arguments) throws Exception {
        BufferedReader commands = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        URL[] classes = {new File(arguments[0]).toURI().toURL()};
        Game game = null;
        for (String command; (command = commands.readLine()) != null; ) {
            if (command.equals("start")) {
                if (game != null) {
                    game.interrupt();
                    game.join(200);
                }
                game = new Game(new URLClassLoader(classes), arguments[1]);
                System.setIn(game.keyboard);
                game.start();
            } else {
                game.typed.add(command.substring("type ".length()) + "\n");
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private static void say(String state) {
        System.out.flush();
        SCREEN.print("\0" + state + "\n");
        SCREEN.flush();
    }

    /** Ends a game that is waiting for input. It is an Error, so `catch (Exception)` misses it. */
    private static class Abandoned extends Error {}

    private static class Game extends Thread {
        final BlockingQueue<String> typed = new LinkedBlockingQueue<>();
        private final ClassLoader loader;
        private final String mainClass;
        private boolean abandoned;

        final InputStream keyboard = new InputStream() {
            private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

            @Override
            public int read() throws IOException {
                return unread().read();
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return unread().read(buffer, offset, length);
            }

            @Override
            public int available() {
                return line.available();
            }

            private InputStream unread() throws IOException {
                if (line.available() == 0) {
                    line = new ByteArrayInputStream(awaitLine().getBytes("UTF-8"));
                }
                return line;
            }
        };

        Game(ClassLoader loader, String mainClass) {
            this.loader = loader;
            this.mainClass = mainClass;
        }

        private String awaitLine() {
            if (!abandoned) {
                say("waiting");
            }
            try {
                return typed.take();
            } catch (InterruptedException interruption) {
                abandoned = true;
                throw new Abandoned();
            }
        }

        @Override
        public void run() {
            String state = "ended";
            try {
                Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable thrown) {
                state = "crashed";
                if (!abandoned) {
                    describe(thrown.getCause() == null ? thrown : thrown.getCause());
                }
            }
            if (!abandoned) {
                say(state);
            }
        }

        private static void describe(Throwable error) {
            String place = "";
            for (StackTraceElement frame : error.getStackTrace()) {
                if (!frame.getClassName().matches("(java|jdk|sun|grader)\\..*")) {
                    place = " (" + frame.getFileName() + ", line " + frame.getLineNumber() + ")";
                    break;
                }
            }
            SCREEN.println("\n" + error + place);
        }
    }
}
