/** Stands in a text for a number that is only known at run time. Every parser takes it for a number too. */
export const HOLE = "90817263545";
