#include "transitions/ClearWindow.h"

#include <QGuiApplication>
#include <QLibrary>

namespace Flourish {
namespace {

/// Without a compositor, X shows a clear window as black. Qt does not tell, so Xlib is asked.
bool hasXCompositor()
{
    QLibrary xlib(QStringLiteral("X11"), 6);
    const auto open = reinterpret_cast<void *(*)(const char *)>(xlib.resolve("XOpenDisplay"));
    const auto close = reinterpret_cast<int (*)(void *)>(xlib.resolve("XCloseDisplay"));
    const auto atomOf =
        reinterpret_cast<unsigned long (*)(void *, const char *, int)>(xlib.resolve("XInternAtom"));
    const auto ownerOf =
        reinterpret_cast<unsigned long (*)(void *, unsigned long)>(xlib.resolve("XGetSelectionOwner"));
    void *display = open && close && atomOf && ownerOf ? open(nullptr) : nullptr;
    if (!display)
        return false;
    const bool hasOne = ownerOf(display, atomOf(display, "_NET_WM_CM_S0", 0)) != 0;
    close(display);
    return hasOne;
}

} // namespace

std::unique_ptr<QWidget> makeClearWindow(const QRect &place)
{
    const QString platform = QGuiApplication::platformName();
    if (platform != u"windows" && platform != u"cocoa" && !(platform == u"xcb" && hasXCompositor()))
        return nullptr;
    auto window = std::make_unique<QWidget>(
        nullptr, Qt::ToolTip | Qt::FramelessWindowHint | Qt::NoDropShadowWindowHint
                     | Qt::WindowTransparentForInput | Qt::WindowDoesNotAcceptFocus);
    window->setAttribute(Qt::WA_TranslucentBackground);
    window->setAttribute(Qt::WA_ShowWithoutActivating);
    window->setAttribute(Qt::WA_QuitOnClose, false);
    window->setGeometry(place);
    return window;
}

} // namespace Flourish
