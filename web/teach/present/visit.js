// What a stage must find again after a reload, in this tab only. The history keeps it, even from a file.

/** @type {Record<string, any>} */
let noted = history.state ?? {};

export const visit = () => noted;

/** @param {object} fields */
export const note = (fields) => history.replaceState((noted = { ...noted, ...fields }), "");
