#include "app/studio/serve_workspace.h"

#include "app/server/gate.h"
#include "app/studio/serve_form.h"
#include "model/extension/user_folder.h"
#include "views/common/focus.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QCryptographicHash>
#include <QDesktopServices>
#include <QDir>
#include <QGridLayout>
#include <QLineEdit>
#include <QLocale>
#include <QMainWindow>
#include <QStatusBar>
#include <QTime>

namespace plotloom {
namespace {

/// Kept with the user's settings, so that it outlasts a restart and is not passed on with the project.
Result<QByteArray> tokenOfProject(const QString& path)
{
    const QDir folder(userFolder() + "/tokens");
    folder.mkpath(".");
    const QByteArray name =
        QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return server::tokenInFile(folder.filePath(QString::fromLatin1(name)));
}

QPushButton* makeCopyButton(const QString& objectName, const QString& accessibleName, QLineEdit* field)
{
    QPushButton* button = makeButton(objectName, Tr::tr("Copy"), "clipboard");
    button->setAccessibleName(accessibleName);
    field->setReadOnly(true);
    QObject::connect(button, &QPushButton::clicked, field,
                     [field] { QApplication::clipboard()->setText(field->text()); });
    return button;
}

} // namespace

WorkspaceInfo ServeWorkspace::info()
{
    return {.views = {"serve"},
            .title = Tr::tr("Serve"),
            .help = Tr::tr("Collect ratings from readers, and let games connect"),
            .icon = "broadcast",
            .manualPage = "serving.md"};
}

ServeWorkspace::ServeWorkspace(Studio& studio, ProjectActions& actions)
    : Workspace(studio, actions), m_tally(studio.jobs(), 0), m_form(new ServeForm(studio)),
      m_state(makeLabel({}, theme::Text::Title)), m_explanation(makeHint()),
      m_start(makePrimaryButton("startServing", Tr::tr("Start serving"), "play-fill")),
      m_stop(makeButton("stopServing", Tr::tr("Stop"), "stop-fill")),
      m_address(named(new QLineEdit, "servedAddress", Tr::tr("Address for readers"))),
      m_token(named(new QLineEdit, "servedToken", Tr::tr("Token for games"))), m_arrivals(makeLabel()),
      m_news(makeHint())
{
    m_arrivals->setObjectName("arrivals");
    auto* right = new QVBoxLayout;
    right->addWidget(makeServerCard());
    right->addWidget(makeTallyCard());
    right->addStretch();
    auto* row = new QHBoxLayout(content());
    row->setContentsMargins(theme::gap, theme::gap, theme::gap, theme::gap);
    row->setSpacing(theme::gap);
    row->addWidget(m_form, 1);
    row->addLayout(right, 1);
    passFocusOn(content(), m_start);

    connect(m_start, &QPushButton::clicked, this, &ServeWorkspace::start);
    connect(m_stop, &QPushButton::clicked, this, &ServeWorkspace::stop);
    connect(&studio.document(), &Document::changed, this, &ServeWorkspace::countArrivals);
    showState();
}

QWidget* ServeWorkspace::makeServerCard()
{
    m_details = makeConnectionDetails();
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = stackIn(card, theme::largeGap - 4, theme::smallGap);
    column->addLayout(rowOf({m_state, nullptr, m_start, m_stop}));
    column->addWidget(m_explanation);
    column->addWidget(m_details);
    return card;
}

QWidget* ServeWorkspace::makeConnectionDetails()
{
    QPushButton* open = makeButton("openPage", Tr::tr("Open"), "box-arrow-up-right");
    connect(open, &QPushButton::clicked, this,
            [this] { QDesktopServices::openUrl(QUrl(m_address->text())); });
    // The screen may be shown to a class.
    m_token->setEchoMode(QLineEdit::Password);
    auto* details = new QWidget;
    QVBoxLayout* column = stackIn(details, 0, theme::smallGap);
    column->addSpacing(theme::smallGap);
    column->addWidget(makeLabel(m_address->accessibleName(), theme::Text::Strong));
    column->addLayout(
        rowOf({m_address, makeCopyButton("copyAddress", Tr::tr("Copy the address"), m_address), open}));
    column->addSpacing(theme::smallGap);
    column->addWidget(makeLabel(m_token->accessibleName(), theme::Text::Strong));
    column->addLayout(rowOf({m_token, makeCopyButton("copyToken", Tr::tr("Copy the token"), m_token)}));
    column->addWidget(makeHint(
        Tr::tr("Readers do not need it. A game sends it to the API, which /openapi.json describes.")));
    column->addSpacing(theme::smallGap);
    column->addWidget(m_arrivals);
    column->addWidget(m_news);
    return details;
}

QWidget* ServeWorkspace::makeTallyCard()
{
    auto* grid = new QGridLayout;
    for (const QString& title :
         {Tr::tr("Readers"), Tr::tr("Ratings"), Tr::tr("Stories finished"), Tr::tr("Studies finished")}) {
        const int place = int(m_counts.size());
        m_counts += named(makeLabel("0", theme::Text::Title), "tally" + QString::number(place), {});
        m_counts.last()->setAccessibleDescription(title);
        grid->addWidget(m_counts.last(), 0, place);
        grid->addWidget(makeHint(title), 1, place, Qt::AlignTop);
        grid->setColumnStretch(place, 1);
    }
    const auto makeLink = [this](const QString& view, const QString& text) {
        QPushButton* button = makeButton("show-" + view, text);
        connect(button, &QPushButton::clicked, this,
                [this, view] { Q_EMIT studio().workspaceRequested(view); });
        return button;
    };
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = stackIn(card, theme::largeGap - 4, theme::gap);
    column->addWidget(makeLabel(Tr::tr("Collected by the page"), theme::Text::Title));
    column->addLayout(grid);
    column->addLayout(rowOf({makeLink("data", Tr::tr("See the ratings")),
                             makeLink("study:table-2", Tr::tr("Analyse the study")), nullptr}));
    return card;
}

std::optional<Workspace::Need> ServeWorkspace::need() const
{
    const Project& project = studio().project();
    const bool hasNothing =
        project.books.isEmpty() && project.domains.isEmpty() && project.playBatches.isEmpty();
    return hasNothing && !m_service ? std::optional(needForBook()) : std::nullopt;
}

void ServeWorkspace::refresh()
{
    m_form->refresh();
    m_tally.request([project = studio().project()](Progress& /*progress*/) { return tallyReaders(project); },
                    [this](const ReaderTally& tally) {
                        for (int place = 0;
                             const int count :
                             {tally.readers, tally.ratings, tally.storiesFinished, tally.studiesFinished}) {
                            m_counts[place++]->setText(QLocale().toString(count));
                        }
                    });
}

void ServeWorkspace::countArrivals(const Edit& edit)
{
    for (const Change& change : edit.changes) {
        if (const auto* ratings = std::get_if<Growth<RatingSet>>(&change)) {
            m_newRatings += int(ratings->added.data.rows.size());
        } else if (const auto* plays = std::get_if<Growth<PlayLog>>(&change)) {
            m_newTurns += int(plays->added.data.rows.size());
        }
    }
    showState();
    invalidate();
}

void ServeWorkspace::showNews(const Diagnostic& news)
{
    const Diagnostic brief{.place = news.place, .message = news.message};
    m_news->setText(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat) + "  " + brief.toText());
    // The author may be in another workspace. A fault that every request meets is reported once.
    if (news.severity != Severity::Note && !m_reported.contains(brief.toText())) {
        m_reported += brief.toText();
        Q_EMIT studio().reported({news});
    }
}

void ServeWorkspace::start()
{
    auto options = m_form->options();
    if (!options) {
        Q_EMIT studio().reported({options.error()});
        return;
    }
    options->log = [self = QPointer(this)](const Diagnostic& diagnostic) {
        QMetaObject::invokeMethod(qApp, [self, diagnostic] {
            if (self) {
                self->showNews(diagnostic);
            }
        });
    };
    Q_EMIT studio().reported({});
    // The service reads the file.
    studio().document().flush();
    m_isSwitching = true;
    m_newRatings = m_newTurns = 0;
    m_news->clear();
    m_reported.clear();
    showState();
    using Started = std::pair<std::shared_ptr<server::Service>, QByteArray>;
    studio().jobs().run(
        {}, this,
        [path = studio().document().path(), registry = studio().registry(),
         wanted = *options](Progress& /*progress*/) {
            return tokenOfProject(path).and_then([&](const QByteArray& token) {
                server::ServiceOptions complete = wanted;
                complete.token = token;
                return server::Service::start(path, registry, complete).map([&](const auto& service) {
                    return Started(service, token);
                });
            });
        },
        [this, publicUrls = options->publicUrls](const Result<Started>& started) {
            m_isSwitching = false;
            if (!started) {
                Q_EMIT studio().reported({started.error()});
            } else {
                m_service = started->first;
                m_address->setText(publicUrls.isEmpty() ? m_service->address()
                                                        : publicUrls.first().toString());
                m_token->setText(QString::fromLatin1(started->second));
            }
            showState();
            (started ? static_cast<QWidget*>(m_address) : m_start)->setFocus();
        });
}

void ServeWorkspace::stop()
{
    const auto ending = std::make_shared<std::shared_ptr<server::Service>>(std::exchange(m_service, {}));
    m_isSwitching = true;
    showState();
    studio().jobs().run(
        {}, this,
        [ending](Progress& /*progress*/) {
            ending->reset();
            return true;
        },
        [this](bool /*hasStopped*/) {
            m_isSwitching = false;
            showState();
            m_start->setFocus();
        });
}

void ServeWorkspace::showState()
{
    const bool isServing = m_service != nullptr;
    m_state->setText(isServing ? Tr::tr("Serving") : Tr::tr("Not serving"));
    m_explanation->setText(
        isServing ? Tr::tr("Until you stop it or close the project. You can go on editing meanwhile.")
                  : Tr::tr("Readers rate your stories on a web page, and games ask for plot points and "
                           "missions. What they send is stored in this project."));
    m_start->setEnabled(!m_isSwitching);
    m_start->setVisible(!isServing);
    m_stop->setVisible(isServing);
    m_details->setVisible(isServing);
    m_form->setEnabled(!isServing && !m_isSwitching);
    const QString ratings = Tr::tr("%Ln rating(s)", nullptr, m_newRatings);
    m_arrivals->setText(
        Tr::tr("Since the start: %1 and %2.").arg(ratings, Tr::tr("%Ln turn(s)", nullptr, m_newTurns)));

    if (auto* main = qobject_cast<QMainWindow*>(window()); main && isServing && !m_indicator) {
        m_indicator = named(makeLabel(), "servingIndicator", {});
        main->statusBar()->insertPermanentWidget(0, m_indicator);
        connect(this, &QObject::destroyed, m_indicator, &QObject::deleteLater);
    }
    if (m_indicator) {
        m_indicator->setText(Tr::tr("Serving · %1").arg(ratings));
        m_indicator->setVisible(isServing);
    }
}

} // namespace plotloom
