// Stands in for a module that the command line never uses.
export {};
