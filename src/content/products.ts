import type { Product } from '../rules/morning/basket';

export const PRODUCTS: Readonly<Record<string, Product>> = {
  baguette: {
    name: 'products.baguette.name',
    pricePercent: 100,
    labels: {
      low: 'products.baguette.labels.low',
      medium: 'products.baguette.labels.medium',
      high: 'products.baguette.labels.high',
    },
    remarks: {
      low: 'products.baguette.remarks.low',
      medium: 'products.baguette.remarks.medium',
      high: 'products.baguette.remarks.high',
    },
  },
  cheeseBread: {
    name: 'products.cheeseBread.name',
    pricePercent: 110,
    labels: {
      low: 'products.cheeseBread.labels.low',
      medium: 'products.cheeseBread.labels.medium',
      high: 'products.cheeseBread.labels.high',
    },
    remarks: {
      low: 'products.cheeseBread.remarks.low',
      medium: 'products.cheeseBread.remarks.medium',
      high: 'products.cheeseBread.remarks.high',
    },
  },
  coffee: {
    name: 'products.coffee.name',
    pricePercent: 90,
    labels: {
      low: 'products.coffee.labels.low',
      medium: 'products.coffee.labels.medium',
      high: 'products.coffee.labels.high',
    },
    remarks: {
      low: 'products.coffee.remarks.low',
      medium: 'products.coffee.remarks.medium',
      high: 'products.coffee.remarks.high',
    },
  },
  croissant: {
    name: 'products.croissant.name',
    pricePercent: 105,
    labels: {
      low: 'products.croissant.labels.low',
      medium: 'products.croissant.labels.medium',
      high: 'products.croissant.labels.high',
    },
    remarks: {
      low: 'products.croissant.remarks.low',
      medium: 'products.croissant.remarks.medium',
      high: 'products.croissant.remarks.high',
    },
  },
  cake: {
    name: 'products.cake.name',
    pricePercent: 115,
    labels: {
      low: 'products.cake.labels.low',
      medium: 'products.cake.labels.medium',
      high: 'products.cake.labels.high',
    },
    remarks: {
      low: 'products.cake.remarks.low',
      medium: 'products.cake.remarks.medium',
      high: 'products.cake.remarks.high',
    },
  },
  pie: {
    name: 'products.pie.name',
    pricePercent: 110,
    labels: {
      low: 'products.pie.labels.low',
      medium: 'products.pie.labels.medium',
      high: 'products.pie.labels.high',
    },
    remarks: {
      low: 'products.pie.remarks.low',
      medium: 'products.pie.remarks.medium',
      high: 'products.pie.remarks.high',
    },
  },
  pretzel: {
    name: 'products.pretzel.name',
    pricePercent: 90,
    labels: {
      low: 'products.pretzel.labels.low',
      medium: 'products.pretzel.labels.medium',
      high: 'products.pretzel.labels.high',
    },
    remarks: {
      low: 'products.pretzel.remarks.low',
      medium: 'products.pretzel.remarks.medium',
      high: 'products.pretzel.remarks.high',
    },
  },
  doughnut: {
    name: 'products.doughnut.name',
    pricePercent: 95,
    labels: {
      low: 'products.doughnut.labels.low',
      medium: 'products.doughnut.labels.medium',
      high: 'products.doughnut.labels.high',
    },
    remarks: {
      low: 'products.doughnut.remarks.low',
      medium: 'products.doughnut.remarks.medium',
      high: 'products.doughnut.remarks.high',
    },
  },
  cornBread: {
    name: 'products.cornBread.name',
    pricePercent: 90,
    labels: {
      low: 'products.cornBread.labels.low',
      medium: 'products.cornBread.labels.medium',
      high: 'products.cornBread.labels.high',
    },
    remarks: {
      low: 'products.cornBread.remarks.low',
      medium: 'products.cornBread.remarks.medium',
      high: 'products.cornBread.remarks.high',
    },
  },
  milk: {
    name: 'products.milk.name',
    pricePercent: 85,
    labels: {
      low: 'products.milk.labels.low',
      medium: 'products.milk.labels.medium',
      high: 'products.milk.labels.high',
    },
    remarks: {
      low: 'products.milk.remarks.low',
      medium: 'products.milk.remarks.medium',
      high: 'products.milk.remarks.high',
    },
  },
  jam: {
    name: 'products.jam.name',
    pricePercent: 95,
    labels: {
      low: 'products.jam.labels.low',
      medium: 'products.jam.labels.medium',
      high: 'products.jam.labels.high',
    },
    remarks: {
      low: 'products.jam.remarks.low',
      medium: 'products.jam.remarks.medium',
      high: 'products.jam.remarks.high',
    },
  },
  pancakes: {
    name: 'products.pancakes.name',
    pricePercent: 105,
    labels: {
      low: 'products.pancakes.labels.low',
      medium: 'products.pancakes.labels.medium',
      high: 'products.pancakes.labels.high',
    },
    remarks: {
      low: 'products.pancakes.remarks.low',
      medium: 'products.pancakes.remarks.medium',
      high: 'products.pancakes.remarks.high',
    },
  },
};
