// Types for baselines.js, which stays as plain as a blog author would write it.
export function smoke(width: number, height: number): { step(): void; divergence(): number };
export function pipes(
  width: number,
  height: number,
  bed: Float32Array,
  water: Float32Array,
): { step(): void; depthAt(x: number, y: number): number };
export function waves(width: number, height: number, surface: Float32Array): { step(): void };
export function splash(
  width: number,
  height: number,
  wet: (x: number, y: number) => boolean,
  options?: { cellSize?: number },
): { step(): void; x: Float32Array; y: Float32Array };
