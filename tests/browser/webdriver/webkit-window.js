// The browser that WebKitWebDriver starts, run by gjs. WebKit's own MiniBrowser keeps nothing on disk while it is driven.
import GLib from 'gi://GLib';
import Gtk from 'gi://Gtk?version=3.0';
import WebKit from 'gi://WebKit2?version=4.1';
import { programArgs } from 'system';

const [profile] = programArgs;
const downloads = `${profile}/downloads`;
GLib.mkdir_with_parents(downloads, 0o700);
Gtk.init(null);

const context = WebKit.WebContext.new_with_website_data_manager(
  new WebKit.WebsiteDataManager({ baseDataDirectory: `${profile}/data`, baseCacheDirectory: `${profile}/cache` }),
);
context.set_automation_allowed(true);

const view = new WebKit.WebView({ webContext: context, isControlledByAutomation: true });
view.connect('close', () => Gtk.main_quit());
const frame = new Gtk.Window({ defaultWidth: 800, defaultHeight: 480, child: view });
frame.show_all();
view.grab_focus();

context.connect('automation-started', (_, session) => {
  const about = new WebKit.ApplicationInfo();
  about.set_name('WebKitGTK');
  about.set_version(WebKit.get_major_version(), WebKit.get_minor_version(), WebKit.get_micro_version());
  session.set_application_info(about);
  session.connect('create-web-view', () => view);
});

context.connect('download-started', (_, download) => {
  download.connect('decide-destination', (_, name) => {
    download.set_destination(GLib.filename_to_uri(`${downloads}/${name}`, null));
    return true;
  });
});

Gtk.main();
