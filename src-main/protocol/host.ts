/** The name under which the desktop's preload gives the page its channel, and of the IPC channel behind it. */
export const DESKTOP_BRIDGE = 'betaLab';

/** The code with which the browser host hangs up on a tab, once a newer one has connected. */
export const REPLACED_BY_NEWER_TAB = 4000;

/** The IPC channel by which a freshly loaded page asks for a connection. */
export const DESKTOP_CONNECT = 'betaLab:connect';
