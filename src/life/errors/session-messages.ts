/** Errors of the session, of stored boards and of exported images. */
export const SESSION_MESSAGES = {
  cancelled: () => 'Cancelled.',
};
