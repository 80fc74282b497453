import { OBJECTS } from './objects';
import { PROGRAMMING } from './programming';
import { RULES } from './rules';

/** The lessons that come with the app, in the order in which to take them. */
export const SHIPPED = [RULES, OBJECTS, PROGRAMMING];
