// Like Designer, this is not linked with Flourish, so the plugin in FLOURISH_PLUGINS has to find the library
// itself.
#include <QApplication>
#include <QUiLoader>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::addLibraryPath(qEnvironmentVariable("FLOURISH_PLUGINS"));
    return QUiLoader().availableWidgets().filter("Flourish::").size() == 5 ? 0 : 1;
}
