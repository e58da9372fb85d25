// What an application may do to its process. Only the plugin links Flourish. A hang at exit is a failure too.
#include <QAccessible>
#include <QLibrary>
#include <QPushButton>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace {

bool useFlourish(QLibrary &plugin)
{
    const auto use = reinterpret_cast<bool (*)()>(plugin.resolve("useFlourish"));
    return use && use();
}

} // namespace

class ProcessTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void aPluginMayBeUnloadedAndLoadedAgain()
    {
        for (int round = 0; round < 3; ++round) {
            QLibrary plugin(PLUGIN_FILE);
            QVERIFY2(useFlourish(plugin), qPrintable(plugin.errorString()));
            QVERIFY(plugin.unload());
            QPushButton button;
            QCOMPARE(QAccessible::queryAccessibleInterface(&button)->role(), QAccessible::Button);
            QVERIFY(QMetaType::fromName("Flourish::GrassFieldWidget::PointerMode").sizeOf() > 0);
        }
    }

    void aForkedChildMayRenderAndExit()
    {
#ifdef Q_OS_LINUX
        QLibrary plugin(PLUGIN_FILE);
        QVERIFY(useFlourish(plugin));
        for (const bool renders : {false, true}) {
            std::fflush(nullptr);
            const pid_t child = fork();
            if (child == 0) {
                alarm(20);
                std::exit(!renders || useFlourish(plugin) ? 0 : 1);
            }
            int status = -1;
            QCOMPARE(waitpid(child, &status, 0), child);
            QCOMPARE(status, 0);
        }
#else
        QSKIP("Only on Linux does Qt carry on after fork()");
#endif
    }
};

QTEST_MAIN(ProcessTest)
#include "ProcessTest.moc"
