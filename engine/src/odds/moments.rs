//! Mean and variance in closed form, which stay exact when the whole distribution is out of reach.

use super::{Dist, Solver};
use crate::expr::{Faces, Node, Operator};
use crate::job::Exact;
use crate::{Job, Roll};

/// The mean and spread of a roll.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Moments {
    pub(crate) mean: f64,
    pub(crate) variance: f64,
}

impl Moments {
    /// The average total.
    pub fn mean(self) -> f64 {
        self.mean
    }

    /// The standard deviation.
    pub fn sd(self) -> f64 {
        self.variance.sqrt()
    }

    pub(crate) fn of(dist: &Dist) -> Self {
        // Measuring from a total in the middle keeps a large constant from swamping the spread.
        let middle = dist.0.iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |likeliest| likeliest.0);
        let average = |f: &dyn Fn(f64) -> f64| {
            dist.0.iter().map(|&(total, chance)| chance * f((total - middle) as f64)).sum::<f64>()
        };
        let (offset, size) = (average(&|x| x), average(&f64::abs));
        let variance = average(&|x| (x - offset) * (x - offset));

        // 2d6 averages 7, not 6.999999999999999.
        let mean = middle as f64 + offset;
        let short = (mean * 1e4).round() / 1e4;
        Self { mean: if (short - mean).abs() <= 1e-13 * size { short } else { mean }, variance }
    }

    fn of_faces(faces: &Faces) -> Self {
        let average = |f: &dyn Fn(f64, f64) -> f64| {
            let runs = faces.runs().into_iter();
            runs.map(|run| run.sides() as f64 * f(run.first as f64, run.last as f64)).sum::<f64>()
                / faces.sides() as f64
        };
        let mean = average(&|first, last| (first + last) / 2.0);
        let variance =
            average(&|first, last| ((last - first + 1.0).powi(2) - 1.0) / 12.0 + ((first + last) / 2.0 - mean).powi(2));
        Self { mean, variance }
    }
}

impl Roll {
    /// The exact mean and spread, if they take no more than a moment and the dice show numbers.
    /// [`Roll::odds`] gives them in any case.
    pub fn moments(&self) -> Option<Moments> {
        self.node.quick_moments().filter(|_| self.word_dice().is_none())
    }
}

impl Node {
    pub(crate) fn quick_moments(&self) -> Option<Moments> {
        const A_MOMENT: u64 = 500_000;
        let node = self.clone();
        let job = Job::new(async move |meter| {
            meter.allow(A_MOMENT);
            Solver::for_node(&node, meter).moments(&node).await.ok()
        });
        job.finish()
    }
}

impl Solver<'_> {
    pub(super) async fn moments(&self, node: &Node) -> Exact<Moments> {
        let inner = |node| Box::pin(self.moments(node));
        Ok(match node {
            Node::Labelled(node, _) => inner(node).await?,
            Node::Negate(node) => {
                let Moments { mean, variance } = inner(node).await?;
                Moments { mean: -mean, variance }
            }
            Node::Binary(operator @ (Operator::Add | Operator::Subtract | Operator::Multiply), left, right) => {
                let (a, b) = (inner(left).await?, inner(right).await?);
                match operator {
                    Operator::Add => Moments { mean: a.mean + b.mean, variance: a.variance + b.variance },
                    Operator::Subtract => Moments { mean: a.mean - b.mean, variance: a.variance + b.variance },
                    _ => Moments {
                        mean: a.mean * b.mean,
                        variance: a.variance * b.variance + a.variance * b.mean.powi(2) + b.variance * a.mean.powi(2),
                    },
                }
            }
            Node::Dice(pool) if pool.selections().next().is_none() => {
                let count = inner(&pool.count).await?;
                let die = if pool.is_plain() {
                    Moments::of_faces(&pool.faces)
                } else {
                    let rules = self.rules(pool).await?;
                    Moments::of(&self.worth(&rules, rules.fresh.clone(), &pool.modifiers).await?)
                };
                Moments {
                    mean: count.mean * die.mean,
                    variance: count.mean * die.variance + count.variance * die.mean.powi(2),
                }
            }
            _ => Moments::of(&self.node(node).await?),
        })
    }
}
