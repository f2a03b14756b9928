// What the JS1k 2D shim gives an entry.

/** A canvas the size of the window. Its inline style keeps it that size on screen, whatever its `width` and `height`. */
declare var a: HTMLCanvasElement;
/** The page's body. */
declare var b: HTMLBodyElement;
/** The 2D context of `a`. */
declare var c: CanvasRenderingContext2D;
