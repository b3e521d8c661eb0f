#pragma once

#include "views/write/book_pane.h"

namespace plotloom {

class ValuesTable;

/// The book's flags and counters, with the values that they have when a story starts.
class VariablesPane : public BookPane {
public:
    explicit VariablesPane(Studio& studio);

private:
    void refresh(bool isAnother) override;
    void add(Variable::Kind kind);

    ValuesTable* m_table;
    QWidget* m_remove;
};

} // namespace plotloom
