// The page of hands that was listed last. A replay steps through it, and Back finds the list where it was left.

export const trail: { hands: { id: number; path: string }[]; opened?: number } = { hands: [] };
