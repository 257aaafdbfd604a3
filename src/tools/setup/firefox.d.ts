export function findFirefox(): { firefox: string; driver: string; xvfb?: string };
