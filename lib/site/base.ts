/** The base path that the dashboard is built with. Serving and exporting replace it with the real one. */
export const PLACEHOLDER = '/__kubedelta_base__';
