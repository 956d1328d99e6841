// Calls and streams to the game's server. See `Network` in game/online/network.py.

export const events = new EventTarget(); // sends "news" when a channel has some, or has ended

/** `start` is given `say` and `end`, and returns the function that stops it. */
function channel(start) {
  const texts = [];
  let over = false;
  const announce = () => events.dispatchEvent(new Event("news"));
  const close = start(
    (text) => (texts.push(text), announce()),
    () => ((over = true), announce()),
  );
  return { take: () => texts.shift(), ended: () => over && texts.length === 0, close };
}

export const call = (url, body, token) =>
  channel((say, end) => {
    const stopper = new AbortController();
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
    fetch(url, { method: "POST", body, headers, signal: stopper.signal })
      .then((answer) => answer.text())
      .then(say, () => {})
      .then(end);
    return () => stopper.abort();
  });

export const listen = (url, hello) =>
  channel((say, end) => {
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(hello);
    socket.onmessage = ({ data }) => say(String(data));
    socket.onclose = end;
    return () => socket.close();
  });
