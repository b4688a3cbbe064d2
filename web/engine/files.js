// The worker's files: Python itself, and the bundles that it imports from.

export const WASM = { "content-type": "application/wasm" };
const ZIP_END = 0x504b0506;
const ZIP_END_BYTES = 22;

/** Each file's address or, in the offline copy, the file itself in base 64. */
export class Files {
  #places;
  #carried;

  /** @param {Record<string, string>} places @param {boolean} carried */
  constructor(places, carried) {
    this.#places = places;
    this.#carried = carried;
    this.names = Object.keys(places);
  }

  /** Python itself, compiled as it arrives. */
  async compile() {
    if (this.#carried) {
      // Not a Blob, which WebKit will not read back in a worker that has no origin.
      const packed = /** @type {ReadableStream} */ (new Response(decoded(this.#places.wasm)).body);
      return WebAssembly.compile(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    }
    return this.#download("wasm", (wasm) =>
      WebAssembly.compileStreaming(
        wasm.headers.get("content-type") === WASM["content-type"] ? wasm : new Response(wasm.body, { headers: WASM }),
      ),
    );
  }

  /** @param {string} name */
  async read(name) {
    if (this.#carried) return decoded(this.#places[name]);
    return this.#download(name, async (zip) => this.#whole(name, await zip.arrayBuffer()));
  }

  /** A browser keeps a damaged file as long as a good one, so it is asked for again, past the cache.
   * @template T @param {string} name @param {(response: Response) => Promise<T>} use @param {RequestCache} cache
   * @returns {Promise<T>} */
  async #download(name, use, cache = "default") {
    const response = await fetch(this.#places[name], { cache }).catch(() => null);
    if (!response?.ok) throw this.#missing(name, response?.status);
    return use(response).catch((error) => {
      if (cache === "default") return this.#download(name, use, "reload");
      // A browser that is too old, or short of memory, refuses a whole file, and says why.
      const refused = name === "wasm" && !(error instanceof TypeError);
      throw refused
        ? new Error(`${this.#file(name)} is damaged, or this browser cannot run it (${error.message})`)
        : this.#cutOff(name);
    });
  }

  /** Python cannot pause in the middle of an import, but a worker may block. @param {string} name */
  readNow(name) {
    if (this.#carried) return decoded(this.#places[name]);
    const request = new XMLHttpRequest();
    request.open("GET", this.#places[name], false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      throw this.#missing(name);
    }
    if (request.status !== 200) throw this.#missing(name, request.status);
    return this.#whole(name, request.response);
  }

  /** Given half a zip, Python fails without saying why. @param {string} name @param {ArrayBuffer} zip */
  #whole(name, zip) {
    const end = zip.byteLength - ZIP_END_BYTES;
    if (end < 0 || new DataView(zip).getUint32(end) !== ZIP_END) throw this.#cutOff(name);
    return new Uint8Array(zip);
  }

  /** @param {string} name */
  #cutOff(name) {
    return new Error(`${this.#file(name)} was cut off before its end; check the connection`);
  }

  /** @param {string} name */
  #file(name) {
    return this.#places[name].split("/").at(-1);
  }

  /** @param {string} name @param {number} [status] */
  #missing(name, status) {
    const file = this.#file(name);
    return new Error(
      status === 404
        ? `${file} is missing; if the book has just been updated, reload the page`
        : `${file} could not be downloaded; check the connection`,
    );
  }
}

/** @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
