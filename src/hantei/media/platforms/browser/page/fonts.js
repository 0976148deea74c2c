// Text in the browser's fonts, for browser/fonts.py.

// Japanese forms of Han characters come first, as on the desktop.
const FAMILIES = '"Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic Medium", Meiryo';
let context;

function setFont(size, bold) {
  context ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  context.font = `${bold ? "bold " : ""}${size}px ${FAMILIES}, sans-serif`;
}

export function textWidth(text, size, bold) {
  setFont(size, bold);
  return Math.ceil(context.measureText(text).width);
}

/** Black, with the letters as alpha. */
export function textPixels(text, size, bold, width, height, ascent) {
  Object.assign(context.canvas, { width, height });
  setFont(size, bold);
  context.fillText(text, 0, ascent);
  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(data.buffer);
  for (let i = 0; i < pixels.length; i++) pixels[i] &= 0xff000000; // An emoji has colours.
  return data;
}
