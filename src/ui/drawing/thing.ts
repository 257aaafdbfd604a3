import type Phaser from 'phaser';

/**
 * The fields behind Phaser's accessors. Its objects come in so many shapes that an accessor costs several times a field,
 * and each frame reads thousands. The pixel tests fail if an upgrade renames one.
 */
export interface Fields {
  /** How Phaser draws it, its filters and masks included. */
  _renderSteps: unknown[];
  _blendMode: number;
  _rotation: number;
  _scaleX: number;
  _scaleY: number;
  _displayOriginX: number;
  _displayOriginY: number;
  _alpha: number;
  _alphaTL: number;
  _alphaTR: number;
  _alphaBL: number;
  _alphaBR: number;
}

/** What is read of any game object. */
export type Thing = Phaser.GameObjects.Image & Fields;
