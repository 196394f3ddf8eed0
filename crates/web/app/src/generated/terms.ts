export const TERMS = {};
