#include "tests/app/server/site.h"

#include "model/project/file/project_file.h"
#include "model/project/models/training.h"

namespace plotloom::test {

Site::Site(const Project& project, const server::ServiceOptions& wanted) : options(wanted)
{
    options.port = 0;
    options.token = "the-token-of-the-tests";
    must(createProjectFile(path(), project));
    restart();
}

void Site::restart()
{
    service.reset();
    service = must(server::Service::start(path(), registry(), options));
}

Project Site::stored() const
{
    return must(readProjectFile(path()));
}

void Site::edit(const Edit& edit) const
{
    must(SharedFile(path(), stored()).write(edit));
}

Project untrainedTale()
{
    Book book = sketchBook({"a > b c", "b > x y", "c > x y"}, "Tale");
    for (Passage& passage : book.passages) {
        passage.text = passage.name;
    }
    return {.books = {book}};
}

Project trainedTale()
{
    Project project = untrainedTale();
    const Book book = project.books.first();
    RatingSet ratings;
    for (int player = 0; player < 20; ++player) {
        for (const auto& [names, rating] :
             QList<std::pair<QString, double>>{{"abx", 5}, {"aby", 4}, {"acx", 2}, {"acy", 1}}) {
            Story story{book.id};
            for (const QChar name : names) {
                story.path += passageNamed(book, name).id;
            }
            ratings.rows += Rating{ratings.players.add(QString::number(player), false),
                                   ratings.items.add(story.toPrefix()), rating};
        }
    }
    project.ratingBatches += RatingBatch{newId<BatchId>(), "Earlier", ratings};
    Progress progress;
    must(trainModel(project, registry(), {}, progress)).edit.applyTo(project);
    return project;
}

} // namespace plotloom::test
