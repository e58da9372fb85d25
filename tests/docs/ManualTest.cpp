// The manual and the comments in the public headers say what the code does.
#include "manual_snippets.h"
#include "support/Widgets.h"

#include <QFile>

using Flourish::EffectWidget;

namespace {

QString contentsOf(const QString &path)
{
    QFile file(QFINDTESTDATA("../../" + path));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? file.readAll() : QString();
}

/// On one line, and without the marks of comments.
QString headerFor(const QMetaObject &meta)
{
    const QString name = QString(meta.className()).replace("::", "/");
    return contentsOf("widgets/include/" + name + ".h").remove("///").simplified();
}

QString pageFor(const QMetaObject &meta)
{
    // Flourish::GrassFieldWidget is in grass-field.md.
    QString name = QString(meta.className()).section("::", -1);
    if (&meta != &EffectWidget::staticMetaObject)
        name.remove("Widget");
    return contentsOf("docs/" + name.replace(QRegularExpression("(.)([A-Z])"), "\\1-\\2").toLower() + ".md");
}

QString spelled(const QMetaProperty &property, const QVariant &value)
{
    if (property.isEnumType())
        return property.enumerator().valueToKeys(quint16(*static_cast<const int *>(value.constData())));
    switch (property.typeId()) {
    case QMetaType::QColor:
        return value.value<QColor>().alpha() == 0 ? "transparent" : value.value<QColor>().name();
    case QMetaType::QRectF: {
        const QRectF area = value.toRectF();
        return QString("%1, %2, %3, %4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height());
    }
    default:
        return value.toString().isEmpty() ? "none" : value.toString();
    }
}

QString rangeOf(const Flourish::PropertyInfo &info)
{
    if (!info.minimum.isValid())
        return {};
    return (info.minimum.toString() + " to " + info.maximum.toString() + ' ' + info.unit).trimmed();
}

/// The comment on a property's getter.
QString commentOf(const EffectWidget &widget, const QMetaProperty &property)
{
    const Flourish::PropertyInfo info = widget.propertyInfo(property.name());
    return info.description
           + (property.isWritable() ? " Default: " + spelled(property, info.defaultValue) + '.'
                                    : " Read-only.")
           + (info.minimum.isValid() ? " Range: " + rangeOf(info) + '.' : QString());
}

QString rowOf(const EffectWidget &widget, const QMetaProperty &property)
{
    const Flourish::PropertyInfo info = widget.propertyInfo(property.name());
    return QString("| `%1` | %2 | %3 | %4 | %5 |")
        .arg(property.name(),
             QString(property.typeName())
                 .remove(QRegularExpression(R"(Flourish::\w+::)"))
                 .replace("double", "qreal")
                 .replace("QFlags<Qt::AlignmentFlag>", "Qt::Alignment"),
             property.isWritable() ? spelled(property, info.defaultValue) : "read-only", rangeOf(info),
             info.description)
        .simplified();
}

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEachEffect(); }

    void eachPropertyHasItsRowInTheManual()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        for (const QMetaProperty &property : ownProperties(widget)) {
            const QString row = rowOf(widget, property);
            QVERIFY2(pageFor(*property.enclosingMetaObject()).contains(row), qPrintable("Missing: " + row));
        }
    }

    void eachPropertyHasItsCommentInTheHeader()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        for (const QMetaProperty &property : ownProperties(widget)) {
            const QString header = headerFor(*property.enclosingMetaObject());
            const QString comment = commentOf(widget, property);
            QVERIFY2(header.contains(comment), qPrintable("Missing: " + comment));
            const QRegularExpression getter(QRegularExpression::escape(comment) + R"( \S+ \*?(?i)(is)?)"
                                            + property.name() + R"(\(\) const;)");
            QVERIFY2(header.contains(getter), qPrintable("Not on its getter: " + comment));
            QVERIFY(header.contains("```cpp"));
        }
    }

    void everySlotAndSignalIsThere()
    {
        QWidget window;
        const EffectWidget &widget = newEffect(window);
        QSet<int> notifiers;
        for (const QMetaProperty &property : ownProperties(widget))
            notifiers.insert(property.notifySignalIndex());
        for (int i = QWidget::staticMetaObject.methodCount(); i < widget.metaObject()->methodCount(); ++i) {
            const QMetaMethod method = widget.metaObject()->method(i);
            QVERIFY2(notifiers.contains(i)
                         || pageFor(*method.enclosingMetaObject()).contains('`' + method.name() + '('),
                     method.name());
        }
    }

    void snippetsRun()
    {
        QWidget window;
        QTest::failOnWarning(QRegularExpression("refused"));
        runSnippets(&window);
        const QByteArray kind = newEffect(window).metaObject()->className();
        const QList<EffectWidget *> made = window.findChildren<EffectWidget *>();
        QVERIFY(
            std::count_if(made.begin(), made.end(), [&](const QObject *each) { return each->inherits(kind); })
            > 1);
    }
};

QTEST_MAIN(ManualTest)
#include "ManualTest.moc"
