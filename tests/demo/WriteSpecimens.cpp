// Writes what "Copy as C++" gives for awkward settings, for CopiedCodeTest to be compiled with.
#include "Specimens.h"
#include "editor/CppWriter.h"
#include "scenes/Scenes.h"

#include <QApplication>
#include <QFile>

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    QString code;
    for (const char *id : {"fireplace", "pool", "logo", "misted-window", "meadow"}) {
        const std::unique_ptr<QWidget> form = findScene(id)->build();
        auto &effect = *form->findChild<Flourish::EffectWidget *>();
        makeAwkward(effect);
        code += cppFor(effect);
    }
    QFile file(QApplication::arguments().at(1));
    return file.open(QIODevice::WriteOnly) && file.write(code.toUtf8()) > 0 ? 0 : 1;
}
