//! A player whose policy is a network that was trained on the game's own encoding.

use std::sync::Arc;

use qipai_engine::{Decision, InfoState, Message, Player, PlayerFactory, Rng, message};
use qipai_nn::{Mlp, TensorFile};

use crate::encode::{ActionMask, Encode};

/// It takes the legal action with the highest output.
struct NetworkPlayer {
    network: Arc<Mlp>,
    space: usize,
}

/// Reads a perceptron from the observation to a score for each action. It gives `None` if the file holds anything else.
pub fn read_network<G: Encode>(bytes: &[u8]) -> Option<Result<PlayerFactory<G>, Message>> {
    let network = match Mlp::read(&TensorFile::parse(bytes).ok()?, G::SHAPE.iter().product())? {
        Ok(network) => Arc::new(network),
        Err(error) => return Some(Err(error.into())),
    };
    let outputs = network.outputs();
    let counts: Vec<usize> = (0..G::SPACES.len()).map(G::action_count).collect();
    let Some(space) = counts.iter().position(|&count| count == outputs) else {
        let counts: Vec<String> = counts.iter().map(usize::to_string).collect();
        return Some(Err(message!(
            "the network has {outputs} outputs, and needs one for each action: {}",
            "网络有 {outputs} 个输出，而每个动作需要一个：{}",
            counts.join(" / ")
        )));
    };
    Some(Ok(Box::new(move || Box::new(NetworkPlayer { network: Arc::clone(&network), space }))))
}

impl<G: Encode> Player<G> for NetworkPlayer {
    #[inline(always)]
    fn decide(&mut self, info: &InfoState<'_, G>, _: &mut Rng) -> Decision<G> {
        let mut observation = vec![G::Feature::default(); G::SHAPE.iter().product()];
        G::observe(&info.view, info.memory, info.events(), &mut observation);
        let encoded = self.network.encode(observation.into_iter().map(Into::into).collect());
        let mut legal = ActionMask::default();
        G::legal(&info.view, self.space, &mut legal);
        let scores = legal.iter().map(|number| (self.network.output(&encoded, number), number));
        // The lower number wins a tie, as with `argmax`.
        let best = scores.max_by(|one, other| one.0.total_cmp(&other.0).then(other.1.cmp(&one.1)));
        Decision::plain(match best {
            Some((_, number)) => G::action(&info.view, self.space, number),
            None => G::on_timeout(&info.view),
        })
    }

    fn reads_memory(&self) -> bool {
        G::READS_MEMORY
    }

    fn reads_events(&self) -> bool {
        G::READS_EVENTS
    }
}
