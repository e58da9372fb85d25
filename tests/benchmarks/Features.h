#pragma once

#include <QStringList>

/// Prints what each thing that a user can do costs, up to the next frame in the window, worst first.
/// With filters, only features whose name holds one of them are timed.
void timeFeatures(const QStringList &filters, bool onlyCheck);
