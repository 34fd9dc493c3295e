export const Compare = (): null => null;
