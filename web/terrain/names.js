// What a file's name tells.

export const sideFiles = { hdr: /^hdr$/, prj: /^prj$/, world: /^(wld|(tf|pg|jg|bl|fw|wp|tiff?|png|jpe?g|bil|webp)w)$/ };

export const pathOf = (/** @type {string} */ name) => name.toLowerCase();
export const extensionOf = (/** @type {string} */ name) => /\.(\w+)$/.exec(pathOf(name))?.[1] ?? "";
export const stemOf = (/** @type {string} */ name) => pathOf(name).replace(/\.\w+$/, "");

/** @param {string} name a path, or a URL */
export const baseName = (name) => name.replace(/.*\//, "");

/** @param {string} name */
export const isSideFile = (name) => Object.values(sideFiles).some((kind) => kind.test(extensionOf(name)));
