export const History = (): null => null;
