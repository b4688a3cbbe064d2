// The worker's files: Python itself, and the bundles that it imports from.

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

  /** @param {string} name */
  async open(name) {
    if (this.#carried) return new Response(decoded(this.#places[name]));
    const response = await fetch(this.#places[name]).catch(() => null);
    if (!response?.ok) throw this.#missing(name, response?.status);
    return response;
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
    return new Uint8Array(request.response);
  }

  /** @param {string} name @param {number} [status] */
  #missing(name, status) {
    const file = this.#places[name].split("/").at(-1);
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
