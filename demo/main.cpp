#include "DemoWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QImageWriter>

#include <algorithm>
#include <cstdio>
#include <span>

namespace {

int fail(const QString &message)
{
    std::fprintf(stderr, "flourish-demo: %s\n", qUtf8Printable(message));
    return 1;
}

/// The platform has to be chosen before Qt, and so its parser, is there.
bool needsNoWindow(std::span<char *> arguments)
{
    return std::any_of(arguments.begin(), arguments.end(), [](QByteArrayView argument) {
        return argument.startsWith("--screenshot") || argument.startsWith("--help")
               || argument.startsWith("-h");
    });
}

} // namespace

int main(int argc, char **argv)
{
    if (needsNoWindow({argv, std::size_t(argc)}))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Shows the five Flourish widgets.");
    parser.addHelpOption();
    parser.addOption({"screenshot", "Save the window as a picture and exit. Needs no display.", "file"});
    parser.addPositionalArgument("pictures", "Pictures to put under the water.", "[picture...]");
    parser.process(application);

    DemoWindow window;
    for (const QString &path : parser.positionalArguments()) {
        if (const QString problem = window.addPicture(path); !problem.isEmpty())
            return fail(problem);
    }
    if (!parser.isSet("screenshot")) {
        window.show();
        return QApplication::exec();
    }

    QImageWriter writer(parser.value("screenshot"));
    if (!writer.write(window.posedScreenshot()))
        return fail(QStringLiteral("Cannot save %1: %2").arg(writer.fileName(), writer.errorString()));
    return 0;
}
