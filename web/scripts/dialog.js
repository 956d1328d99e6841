// The page's own dialog, for what a canvas cannot offer: text to select, and files to download.

export const dialog = document.querySelector("dialog");

export function showDialog(words, ...elements) {
  dialog.querySelector("p").textContent = words;
  dialog.querySelector("div").replaceChildren(...elements);
  if (!dialog.open) dialog.showModal();
}

export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
