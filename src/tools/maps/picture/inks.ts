export const INK = {
  dark: 0x181425,
  route: 0xff2fd0,
  error: 0xff3b30,
  warning: 0xffb020,
  zone: 0xffffff,
  track: 0xffe762,
  link: 0x2ce8f5,
  door: 0xb6ff5c,
};
