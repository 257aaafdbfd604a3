import type { Plugin } from 'vite';
import { invitation } from '../command/qr-code.js';

/** Under `--host`, prints a QR code below the dev server's addresses. */
export function invite(): Plugin {
  return {
    name: 'invite',
    configureServer(server) {
      const printUrls = server.printUrls.bind(server);
      server.printUrls = () => {
        printUrls();
        for (const address of server.resolvedUrls?.network ?? []) server.config.logger.info(invitation(address));
      };
    },
  };
}
