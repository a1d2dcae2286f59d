/** The largest team size that an organiser can set. */
export const MOST_TEAMMATES = 10;
