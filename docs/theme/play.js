// A game's picture is a link to its page. With a mouse, the game opens in the picture's place.

for (const link of document.querySelectorAll("a.play-here")) {
  link.addEventListener("click", (event) => {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsNewTab || matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    const frame = document.createElement("iframe");
    frame.className = "play-here";
    frame.src = link.href;
    frame.title = link.getAttribute("aria-label");
    frame.allow = "autoplay; fullscreen; gamepad";
    frame.addEventListener("load", () => frame.contentWindow.focus());
    link.replaceWith(frame);
  });
}

// A browser runs WebAssembly only from a server.
if (location.protocol === "file:") {
  for (const note of document.querySelectorAll(".needs-server")) note.hidden = false;
}
