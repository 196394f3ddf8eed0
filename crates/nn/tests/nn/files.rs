//! Files that qipai writes, files that another program might, and files that must be refused.

use qipai_engine::{Lang, Message, Rng};
use qipai_nn::{
    DeepNet, Dense, LoadError, Module, Precision, TensorFile, read_raw, write_raw, write_safetensors,
};
use safetensors::Dtype;
use safetensors::tensor::TensorView;

type Net = DeepNet<5, 16, 8, 8, 8>;
type Layer = Dense<16, 8>;

fn values(net: &impl Module) -> Vec<f32> {
    net.params().iter().flat_map(|tensor| tensor.values).copied().collect()
}

/// Writes a file as another program would, with no metadata.
fn foreign(dtype: Dtype, tensors: &[(&str, &[usize], &[f32])]) -> Vec<u8> {
    let views = tensors.iter().map(|&(name, shape, values)| {
        (name, TensorView::new(dtype, shape.into(), bytemuck::cast_slice(values)).unwrap())
    });
    safetensors::serialize(views, None).unwrap()
}

fn load(bytes: &[u8]) -> Result<Box<Layer>, LoadError> {
    let mut layer = Layer::zeroed();
    TensorFile::parse(bytes)?.load(&mut *layer)?;
    Ok(layer)
}

#[test]
fn both_formats_read_back_within_their_precision() {
    let mut net = Net::zeroed();
    net.randomize(3.0, &mut Rng::new(1));
    for (precision, tolerance) in [(Precision::F32, 0.0), (Precision::I16, 0.5 / 4096.0)] {
        let mut bytes = Vec::new();
        write_safetensors(&*net, precision, "made here", &mut bytes).unwrap();
        assert!(TensorFile::is_start(&bytes));
        let file = TensorFile::parse(&bytes).unwrap();
        assert_eq!(file.metadata(), Some("made here"));
        let mut loaded = Net::zeroed();
        file.load(&mut *loaded).unwrap();
        assert!(
            values(&*net).iter().zip(values(&*loaded)).all(|(one, other)| (one - other).abs() <= tolerance)
        );

        let mut raw = Vec::new();
        write_raw(&*net, precision, &mut raw).unwrap();
        let mut from_raw = Net::zeroed();
        read_raw(&mut *from_raw, precision, &mut &raw[..]).unwrap();
        assert_eq!(values(&*from_raw), values(&*loaded));
        assert!(matches!(
            read_raw(&mut *from_raw, precision, &mut &raw[1..]),
            Err(LoadError::Truncated | LoadError::Damaged)
        ));
    }
}

#[test]
fn a_dense_layers_file_has_a_row_for_each_output_as_in_pytorch() {
    let mut weight = [[0.0; 16]; 8];
    weight[2][11] = 3.0;
    let bytes =
        foreign(Dtype::F32, &[("weight", &[8, 16], weight.as_flattened()), ("bias", &[8], &[1.0; 8])]);
    let mut input = [0.0; 16];
    input[11] = 2.0;
    assert_eq!(load(&bytes).unwrap().forward(&input), [1.0, 1.0, 7.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
}

#[test]
fn a_bad_file_is_refused_with_its_reason() {
    let weight = ("weight", &[8, 16][..], &[0.0; 128][..]);
    let bias = ("bias", &[8][..], &[0.0; 8][..]);
    let with_bias = |value| foreign(Dtype::F32, &[weight, ("bias", &[8], &[value; 8])]);
    let sound = with_bias(0.0);
    let mut garbled = sound.clone();
    garbled[9] = b'!';
    for (bytes, reason) in [
        (foreign(Dtype::F32, &[weight]), "`bias` is missing"),
        (foreign(Dtype::F32, &[weight, bias, ("gain", &[1], &[1.0])]), "no tensor `gain`"),
        (
            foreign(Dtype::F32, &[("weight", &[16, 8], weight.2), bias]),
            "[16, 8], but the network needs [8, 16]",
        ),
        (foreign(Dtype::I32, &[weight, bias]), "`weight` is I32; save it as F32"),
        (with_bias(f32::NAN), "`bias` holds NaN"),
        (with_bias(f32::NEG_INFINITY), "`bias` holds -inf"),
        (with_bias(1e30), "`bias` holds 1e30"),
        (sound[..sound.len() - 1].to_vec(), "cut short"),
        (sound[..20].to_vec(), "cut short"),
        (garbled, "damaged"),
    ] {
        let message = Message::from(load(&bytes).err().expect(reason));
        assert!(message.get(Lang::En).contains(reason), "{}", message.get(Lang::En));
    }
}
