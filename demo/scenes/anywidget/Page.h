#pragma once

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPushButton>

/// A form with a rounded panel in its middle, which has a heading and then whatever is added.
class Page : public QWidget
{
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    Page(const QString &heading, QSize largestPanel);

    QVBoxLayout &column() const { return *m_column; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVBoxLayout *m_column = new QVBoxLayout;
};

/// `scale` is relative to the application's font.
QLabel *makeLabel(const QString &text, qreal scale = 1, QFont::Weight weight = QFont::Normal);
QPushButton *makeRoundButton(const QString &text, const QColor &color);
