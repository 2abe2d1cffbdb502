export default { sanitize: (html) => html };
