//! The arithmetic, checked against plain matrix products and finite differences.

use qipai_engine::Rng;
use qipai_nn::{Adam, DeepNet, Module, QuantizedNet, RmsProp, ScalarHead, Sparse, SparseVec, impl_module};

/// Its inputs and two of its layers number more than 256, and the first is no multiple of a strip of 64.
type Deep = DeepNet<300, 520, 264, 16, 8>;
type Inputs = SparseVec<8>;

/// Its layer takes real values, in whole strips.
#[derive(bytemuck::Zeroable)]
struct Shallow {
    input: Sparse<300, 320>,
    output: ScalarHead<320>,
}
impl_module!(Shallow { input, output });

impl Shallow {
    fn hidden(&self, parts: &[&Inputs]) -> [f32; 320] {
        parts.iter().fold([0.0; 320], |sums, part| self.input.forward(sums, part))
    }

    fn forward(&self, parts: &[&Inputs]) -> f32 {
        self.output.forward(&self.hidden(parts))
    }
}

const ON: [u16; 4] = [3, 255, 256, 299];

fn random<M: Module>(mut net: Box<M>) -> Box<M> {
    net.randomize(0.2, &mut Rng::new(1));
    net
}

fn inputs(start: usize, values: [f32; 3]) -> Inputs {
    let mut inputs = Inputs::starting_at(start);
    inputs.push(values);
    inputs
}

fn assert_close(found: &[f32], expected: &[f32]) {
    assert_eq!(found.len(), expected.len());
    let is_close = found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-4);
    assert!(is_close, "{found:?} is not {expected:?}");
}

/// Multiplies a vector by a matrix that has a row for each of its elements.
fn multiply(vector: &[f32], matrix: &[f32]) -> Vec<f32> {
    let columns = matrix.len() / vector.len();
    let product =
        |column| vector.iter().enumerate().map(|(row, value)| value * matrix[row * columns + column]).sum();
    (0..columns).map(product).collect()
}

fn relu(units: &[f32]) -> Vec<f32> {
    units.iter().map(|unit| unit.max(0.0)).collect()
}

/// Compares `grads` with central differences, at the last few non-zero and zero gradients of each tensor.
fn check_gradient<M: Module>(net: &mut M, grads: &M, output: impl Fn(&M) -> f32) {
    const STEP: f32 = 0.001;
    for (tensor, grads) in grads.params().into_iter().enumerate() {
        let last_few = |is_zero| {
            let indices = (0..grads.values.len()).rev();
            indices.filter(move |&index| (grads.values[index] == 0.0) == is_zero).take(6)
        };
        assert!(last_few(false).count() > 0, "{} has no gradient", grads.name);
        for index in last_few(false).chain(last_few(true)) {
            let original = net.params()[tensor].values[index];
            let [above, below, _] = [STEP, -STEP, 0.0].map(|step| {
                net.params_mut()[tensor].values[index] = original + step;
                output(net)
            });
            let measured = (above - below) / (2.0 * STEP);
            let grad = grads.values[index];
            assert!((measured - grad).abs() < 0.002, "{}[{index}]: {grad} is not {measured}", grads.name);
        }
    }
}

#[test]
fn a_deep_net_wider_than_256_units_equals_plain_matrix_products() {
    let net = random(Deep::zeroed());
    let params = net.params();
    let dense_inputs: Vec<f32> = (0..300).map(|index| f32::from(ON.contains(&index))).collect();
    let mut units = multiply(&dense_inputs, params[0].values);
    for [weight, bias] in params[1..].as_chunks().0 {
        let products = multiply(&relu(&units), weight.values);
        units = products.iter().zip(bias.values).map(|(product, bias)| product + bias).collect();
    }
    assert_close(&net.forward(&ON), &units);
}

#[test]
fn a_shallow_net_with_more_than_256_inputs_equals_plain_matrix_products() {
    let net = random(Shallow::zeroed());
    let mut sparse = inputs(255, [0.5, 0.0, -1.0]);
    sparse.add_ahead(1, 3.0);
    sparse.push_zeros(2);
    sparse.push_one_hot(3, 7);
    sparse.push_flags([false, true]);
    let mut dense = [0.0; 300];
    dense[255..265].copy_from_slice(&[0.5, 0.0, -1.0, 0.0, 3.0, 0.0, 0.0, 1.0, 0.0, 1.0]);
    let params = net.params();
    let hidden = relu(&multiply(&dense, params[0].values));
    assert_close(&[net.forward(&[&sparse])], &multiply(&hidden, params[1].values));
}

#[test]
fn a_deep_nets_gradient_matches_finite_differences() {
    const MIX: [f32; 8] = [1.0, 0.0, -0.5, 0.0, 0.0, 0.0, 0.0, 0.25];
    let mut net = random(Deep::zeroed());
    let mut grads = Deep::zeroed();
    net.backward(&ON, &mut grads, |_| MIX);
    check_gradient(&mut *net, &grads, |net| multiply(&net.forward(&ON), &MIX)[0]);
}

#[test]
fn a_shallow_nets_gradient_matches_finite_differences() {
    let parts = [&inputs(0, [1.0, 0.0, -0.5]), &inputs(297, [0.0, 2.0, 0.7])];
    let mut net = random(Shallow::zeroed());
    let mut grads = Shallow::zeroed();
    let grad = net.output.backward(&net.hidden(&parts), -2.0, &mut grads.output);
    parts.iter().for_each(|part| Sparse::backward(part, &grad, &mut grads.input));
    check_gradient(&mut *net, &grads, |net| -2.0 * net.forward(&parts));
}

#[test]
fn a_quantized_network_gives_what_its_original_gives_but_for_rounding() {
    let net = random(DeepNet::<300, 256, 16, 16, 8>::zeroed());
    let quantized = QuantizedNet::of(&net);
    let shared = quantized.accumulate(&[3, 255]);
    let examples: [[&[u16]; 3]; 2] = [[&[256, 299], &[], &ON], [&[7], &[255], &[3, 7]]];
    for [on, off, inputs] in examples {
        for (found, expected) in quantized.forward(&shared, on, off).iter().zip(net.forward(inputs)) {
            assert!((found - expected).abs() < 0.001, "{found} is not {expected}");
        }
    }
}

#[test]
fn a_batchs_gradient_is_the_sum_of_its_examples() {
    let net = random(Deep::zeroed());
    let [mut together, mut apart] = [(); 2].map(|()| Deep::zeroed());
    let examples: [[&[u16]; 2]; 2] = [[&[256], &[]], [&[7], &[255]]];
    net.backward_batch::<3>(&[3, 255], examples.into_iter(), &mut together, |outputs| {
        outputs.copy_from_slice(&[[1.0; 8], [-0.5; 8]]);
    });
    net.backward(&[3, 255, 256], &mut apart, |_| [1.0; 8]);
    net.backward(&[3, 7], &mut apart, |_| [-0.5; 8]);
    for (together, apart) in together.params().iter().zip(apart.params()) {
        assert_close(together.values, apart.values);
    }
}

#[test]
fn optimisers_follow_their_formulas_and_clear_the_gradient() {
    let filled = |value| {
        let mut layer = ScalarHead::<8>::zeroed();
        layer.params_mut()[0].values.fill(value);
        layer
    };
    let first = |layer: &ScalarHead<8>| layer.params()[0].values[0];

    let [mut net, mut grads, mut mean_squares] = [1.0, 2.0, 3.0].map(filled);
    RmsProp { square_rate: 0.5, epsilon: 1.0 }.step(0.25, &mut *net, &mut grads, &mut mean_squares);
    assert_eq!([first(&net), first(&grads), first(&mean_squares)], [0.75, 0.0, 4.0]);

    for (maximize, expected) in [(false, 0.5), (true, 1.5)] {
        let [mut net, mut grads, mut means, mut mean_squares] = [1.0, 2.0, 6.0, 3.0].map(filled);
        let adam = Adam { mean_rate: 0.5, square_rate: 0.5, epsilon: 1.0, maximize };
        adam.step(0.25, &mut *net, &mut grads, &mut means, &mut mean_squares);
        assert_eq!([first(&net), first(&grads), first(&means)], [expected, 0.0, 4.0]);
    }
}
