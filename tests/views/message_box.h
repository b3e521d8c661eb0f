#pragma once

#include "tests/app/studio/driver.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace plotloom::test {

/// Clicks a button of the message box that is open.
inline void answerBox(Driver& studio, QMessageBox::StandardButton button)
{
    const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
    if (!box) {
        qFatal("No question was asked");
    }
    QTest::mouseClick(box->button(button), Qt::LeftButton);
    studio.window().activateWindow();
    studio.settle();
}

} // namespace plotloom::test
