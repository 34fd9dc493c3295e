export const Crate = (): null => null;
