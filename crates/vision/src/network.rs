//! A convolutional network, read from a file of weights.
//!
//! The file is little-endian. It starts with two `u16`: the version and the number of layers. Each layer
//! has the ten `u16` of its [`Shape`], an `f32` scale for each output, an `f32` bias for each, and then
//! its weights as `i8`, by kernel row, kernel column, input and output.

use std::ops::Range;

use ndarray::Array2;
use rayon::prelude::*;

const VERSION: usize = 1;
/// Their patches fit into the processor's cache, and a large picture is shared among the cores.
const PLACES_AT_ONCE: usize = 256;

pub struct Network(Vec<Layer>);

struct Shape {
    inputs: usize,
    outputs: usize,
    kernel_rows: usize,
    kernel_columns: usize,
    /// Rows of zeros above and below. The sides always get as many as keep the width.
    padding: usize,
    stride: usize,
    /// Between the rows and between the columns of the kernel.
    dilation: usize,
    pool_rows: usize,
    pool_columns: usize,
    /// Whether the input is added to the output.
    is_residual: bool,
}

struct Layer {
    shape: Shape,
    scales: Vec<f32>,
    biases: Vec<f32>,
    weights: Array2<f32>,
}

/// Values by row, column and channel.
struct Map {
    rows: usize,
    columns: usize,
    values: Vec<f32>,
}

impl Network {
    /// `None` if the file is cut off or of another version.
    pub fn from_bytes(file: &[u8]) -> Option<Self> {
        layers(file).map(Self)
    }

    /// The outputs at each of the places that are left of a picture, row by row.
    pub fn scores(&self, picture: Vec<f32>, width: usize) -> Vec<Vec<f32>> {
        let mut map = Map { rows: picture.len() / width, columns: width, values: picture };
        for (index, layer) in self.0.iter().enumerate() {
            map = layer.apply(&map, index + 1 < self.0.len());
        }
        map.values.chunks(map.values.len() / (map.rows * map.columns)).map(Vec::from).collect()
    }
}

fn layers(mut file: &[u8]) -> Option<Vec<Layer>> {
    fn numbers<const N: usize>(file: &mut &[u8]) -> Option<[usize; N]> {
        let (pairs, _) = file.split_off(..2 * N)?.as_chunks();
        Some(std::array::from_fn(|index| u16::from_le_bytes(pairs[index]).into()))
    }
    fn floats(file: &mut &[u8], count: usize) -> Option<Vec<f32>> {
        Some(
            file.split_off(..4 * count)?
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(f32::from_le_bytes)
                .collect(),
        )
    }
    let [VERSION, count] = numbers(&mut file)? else { return None };
    let layer = |_| {
        let [inputs, outputs, kernel_rows, kernel_columns, padding] = numbers(&mut file)?;
        let [stride, dilation, pool_rows, pool_columns, residual] = numbers(&mut file)?;
        let (scales, biases) = (floats(&mut file, outputs)?, floats(&mut file, outputs)?);
        let taps = kernel_rows * kernel_columns * inputs;
        let weights =
            file.split_off(..taps * outputs)?.iter().map(|byte| byte.cast_signed().into());
        let weights = Array2::from_shape_vec((taps, outputs), weights.collect()).ok()?;
        #[rustfmt::skip]
        let shape = Shape {
            inputs, outputs, kernel_rows, kernel_columns, padding, stride, dilation, pool_rows, pool_columns,
            is_residual: residual == 1,
        };
        Some(Layer { shape, scales, biases, weights })
    };
    (0..count).map(layer).collect()
}

impl Layer {
    fn apply(&self, input: &Map, rectifies: bool) -> Map {
        let Shape { outputs, pool_rows, pool_columns, .. } = self.shape;
        let sums = self.convolved(input);
        let (rows, columns) = (sums.rows / pool_rows, sums.columns / pool_columns);
        let mut values = vec![f32::MIN; rows * columns * outputs];
        for (place, sum) in sums.values.chunks_exact(outputs).enumerate() {
            let (row, column) =
                (place / sums.columns / pool_rows, place % sums.columns / pool_columns);
            for (most, &sum) in values[(row * columns + column) * outputs..].iter_mut().zip(sum) {
                *most = most.max(sum);
            }
        }
        let least = if rectifies { 0.0 } else { f32::MIN };
        for place in values.chunks_exact_mut(outputs) {
            for ((value, scale), bias) in place.iter_mut().zip(&self.scales).zip(&self.biases) {
                *value = (*value * scale + bias).max(least);
            }
        }
        if self.shape.is_residual {
            for (value, given) in values.iter_mut().zip(&input.values) {
                *value += given;
            }
        }
        Map { rows, columns, values }
    }

    fn convolved(&self, input: &Map) -> Map {
        let Shape { kernel_rows, padding, stride, dilation, .. } = self.shape;
        let rows = (input.rows + 2 * padding - (kernel_rows - 1) * dilation - 1) / stride + 1;
        let columns = input.columns.div_ceil(stride);
        let parts = (0..rows * columns).into_par_iter().step_by(PLACES_AT_ONCE).map(|first| {
            let places = first..(first + PLACES_AT_ONCE).min(rows * columns);
            self.patches(input, places, columns).dot(&self.weights).into_raw_vec_and_offset().0
        });
        Map { rows, columns, values: Vec::from_par_iter(parts).concat() }
    }

    /// Lays out what the kernel sees at each place as a row, so that one matrix product does the rest.
    fn patches(&self, input: &Map, places: Range<usize>, columns: usize) -> Array2<f32> {
        let Shape { inputs, kernel_rows, kernel_columns, padding, stride, dilation, .. } =
            self.shape;
        let shape = (places.len(), self.weights.nrows());
        let mut patches = Vec::with_capacity(shape.0 * shape.1);
        for place in places {
            let (top, left) = (place / columns * stride, place % columns * stride);
            for down in 0..kernel_rows {
                let row = (top + down * dilation).wrapping_sub(padding);
                for across in 0..kernel_columns {
                    let column =
                        (left + across * dilation).wrapping_sub(kernel_columns / 2 * dilation);
                    if row >= input.rows || column >= input.columns {
                        patches.resize(patches.len() + inputs, 0.0);
                    } else if inputs == 1 {
                        patches.push(input.values[row * input.columns + column]);
                    } else {
                        let from = (row * input.columns + column) * inputs;
                        patches.extend_from_slice(&input.values[from..from + inputs]);
                    }
                }
            }
        }
        Array2::from_shape_vec(shape, patches).expect("the patches were made in this shape")
    }
}
