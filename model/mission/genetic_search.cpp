#include "model/mission/genetic_search.h"

#include "model/core/name_table.h"

namespace plotloom {
namespace {

constexpr int populationSize = 40;
constexpr int generations = 100;
constexpr int tournamentSize = 3;
constexpr int elites = 2;

struct Individual {
    Genome genome;
    double cost = 0;
};

/// A task of which the challenge can take one more.
int drawTask(const Domain& domain, const std::vector<int>& tasks, Random& random)
{
    while (true) {
        const int task = random.below(domain.tasks.size());
        if (std::ranges::count(tasks, task) < domain.challenge.maxRepeats) {
            return task;
        }
    }
}

Challenge drawChallenge(const Domain& domain, Random& random)
{
    Challenge challenge{.level = random.below(domain.levels.size())};
    while (std::ssize(challenge.tasks) < domain.challenge.size) {
        challenge.tasks.push_back(drawTask(domain, challenge.tasks, random));
    }
    return challenge;
}

Genome drawGenome(const Domain& domain, Random& random)
{
    Genome genome{.plotKeys = {random.uniform()}};
    for (int i = 0; i < domain.challenge.count; ++i) {
        genome.challenges.push_back(drawChallenge(domain, random));
        genome.plotKeys.push_back(random.uniform());
    }
    return genome;
}

/// Challenges mix freely. The plot stays whole, since each of its events depends on those before.
Genome cross(Genome child, const Genome& other, Random& random)
{
    for (size_t i = 0; i < child.challenges.size(); ++i) {
        if (random.chance(0.5)) {
            child.challenges[i] = other.challenges[i];
        }
    }
    return child;
}

void mutate(Genome& genome, const Domain& domain, Random& random)
{
    Challenge& challenge = genome.challenges[random.below(std::ssize(genome.challenges))];
    const double kind = random.uniform();
    if (kind < 0.55) {
        const int slot = random.below(std::ssize(challenge.tasks));
        challenge.tasks[slot] = noIndex;
        challenge.tasks[slot] = drawTask(domain, challenge.tasks, random);
    } else if (kind < 0.7) {
        challenge.level = random.below(domain.levels.size());
    } else if (kind < 0.8) {
        challenge = drawChallenge(domain, random);
    } else {
        const int slot = random.below(std::ssize(genome.plotKeys));
        genome.plotKeys[slot] = random.uniform();
    }
}

/// The population is sorted, so the lowest index wins.
const Genome& tournamentWinner(const std::vector<Individual>& population, Random& random)
{
    int winner = populationSize;
    for (int entrant = 0; entrant < tournamentSize; ++entrant) {
        winner = std::min(winner, random.below(populationSize));
    }
    return population[winner].genome;
}

} // namespace

Result<Genome> evolve(const Domain& domain, const CostFunction& cost, Random& random, Progress& progress)
{
    const auto judge = [&](Genome genome) {
        const double value = cost(genome);
        return Individual{std::move(genome), value};
    };
    std::vector<Individual> population;
    std::generate_n(std::back_inserter(population), populationSize,
                    [&] { return judge(drawGenome(domain, random)); });

    for (int generation = 0; generation < generations; ++generation) {
        if (!progress.report(generation, generations)) {
            return cancelled();
        }
        std::ranges::stable_sort(population, {}, &Individual::cost);
        std::vector<Individual> next(population.begin(), population.begin() + elites);
        while (next.size() < population.size()) {
            const Genome& first = tournamentWinner(population, random);
            Genome child = cross(first, tournamentWinner(population, random), random);
            do {
                mutate(child, domain, random);
            } while (random.chance(0.4));
            next.push_back(judge(std::move(child)));
        }
        population = std::move(next);
    }
    return std::ranges::min_element(population, {}, &Individual::cost)->genome;
}

} // namespace plotloom
