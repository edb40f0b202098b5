export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** JSON that can stand inside a script element, whatever its strings hold. */
export const inlineJson = (json: string) => json.replaceAll('<', '\\u003c');
