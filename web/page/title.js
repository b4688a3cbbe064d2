// The book's title, from _config.yml by way of the page.

export const TITLE = globalThis.document?.querySelector('meta[property="og:site_name"]')?.getAttribute("content") ?? "";
