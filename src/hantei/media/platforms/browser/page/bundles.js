// Downloads the bundles that tools/packing/web/bundle.py writes.

/**
 * A Map from each file's name to its bytes. `progress` is called with the bytes received so far.
 * `unzstd` gives a promise of a function that undoes Zstandard.
 */
export async function fetchBundle(url, progress, unzstd) {
  const name = new URL(url).pathname.split("/").pop();
  const chunks = [];
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const reader = response.body.getReader();
    for (let received = 0, part; !(part = await reader.read()).done; ) {
      chunks.push(part.value);
      progress((received += part.value.length));
    }
  } catch (error) {
    throw new Error(`Cannot download ${name}: ${error.message}.`);
  }
  const decompress = name.endsWith(".zst") ? await unzstd() : unzipped;
  try {
    return split(await decompress(new Blob(chunks)));
  } catch {
    throw new Error(`${name} is damaged. Upload the whole folder again.`);
  }
}

async function unzipped(blob) {
  // Some hosts serve a .gz file as an encoding, and then the browser has unzipped it.
  const [first] = new Uint8Array(await blob.slice(0, 1).arrayBuffer());
  const content = first === 0x1f ? blob.stream().pipeThrough(new DecompressionStream("gzip")) : blob;
  return new Uint8Array(await new Response(content).arrayBuffer());
}

function split(bytes) {
  let offset = bytes.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    files.set(name, bytes.subarray(offset, (offset += size)));
  }
  if (offset !== bytes.length) throw new RangeError("The sizes do not add up.");
  return files;
}
