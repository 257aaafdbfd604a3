export function findWebKit(): { driver: string; gjs: string; xvfb: string };
