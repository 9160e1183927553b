"""Usage: print_in_webkit.py URL SCRIPT PDF

WebKit's WebDriver cannot print. So this opens URL in WebKitGTK itself and runs SCRIPT there. When
the page asks to be printed, it prints on A4 to the file PDF.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import Gtk, WebKit2  # noqa: E402 (the versions must be chosen first)


def print_to(pdf: Path, operation: WebKit2.PrintOperation) -> bool:
    settings, setup = Gtk.PrintSettings(), Gtk.PageSetup()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, pdf.as_uri())
    setup.set_paper_size(Gtk.PaperSize.new(Gtk.PAPER_NAME_A4))
    operation.set_print_settings(settings)
    operation.set_page_setup(setup)
    operation.connect("finished", Gtk.main_quit)
    operation.print_()
    # No dialog is to be shown.
    return True


def main(url: str, script: str, pdf: str) -> None:
    view = WebKit2.WebView.new_with_context(WebKit2.WebContext.new_ephemeral())
    top, at_end = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.END
    view.get_user_content_manager().add_script(WebKit2.UserScript(script, top, at_end))
    view.connect("print", lambda _, operation: print_to(Path(pdf).resolve(), operation))
    view.load_uri(url)
    Gtk.Window(child=view, default_width=1280, default_height=800).show_all()
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
