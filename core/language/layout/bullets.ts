// Each of these goes inside a pattern's character class.

/** Shapes that mark a heading or an item. */
export const SHAPES = '■□●○◆◇▼▽◎▶►';
/** These too, but they also stand inside names. */
export const STARS = '★☆';
/** All that may stand before an item or a label. It must end its class, because of the hyphen. */
export const BULLETS = `${SHAPES}${STARS}※・*-`;
