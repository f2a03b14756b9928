/** What a page's objects and strings may take. */
export const HEAP_MEGABYTES = 512;

/** What its whole process may take. */
export const MEMORY_MEGABYTES = 1024;
